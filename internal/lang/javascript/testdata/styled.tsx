import styled from 'styled-components';

const Panel = styled.div<{
  $wide: boolean;
}>`
  width: ${(props) => (props.$wide ? '100%' : '50%')};
`;

export const Note = ({ markup }: { markup: string }) => (
  <Panel $wide dangerouslySetInnerHTML={{ __html: markup }} /> // want: xss
);
