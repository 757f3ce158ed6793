import React from 'react'
import axios from 'axios'
import { useQuery } from '@tanstack/react-query'

export class Profile extends React.Component {
  state = { user: {}, rule: '<hr>' }

  componentDidMount() {
    axios.get('/me').then(({ data }) => this.setState({ user: data }))
  }

  render() {
    return [
      <p dangerouslySetInnerHTML={{ __html: this.state.user.bio }} />, // want: xss
      <p dangerouslySetInnerHTML={{ __html: this.state.rule }} />,
      <p dangerouslySetInnerHTML={{ __html: this.props.location.hash }} />, // want: xss
    ]
  }
}

export function Post() {
  const { data } = useQuery({ queryKey: [location.hash], queryFn: async () => (await axios.get('/post')).data })
  return [
    <p dangerouslySetInnerHTML={{ __html: data.body }} />, // want: xss
    <a href={data.link} />,
  ]
}
