import { Body, Controller, Get, Header, InternalServerErrorException, Post, Query } from '@nestjs/common'
import { IsIn, IsString } from 'class-validator'
import { Raw, Repository } from 'typeorm'

class LoanQuery {
  @IsIn(['due', 'reader']) order: string
  @IsString() reader: string
}

@Controller('loans')
export class LoansController {
  constructor(private readonly loans: Repository<object>) {}

  @Get()
  async list(@Query() query: LoanQuery) {
    await this.loans.query(`SELECT * FROM loans ORDER BY ${query.order}`)
    return this.loans.findBy({ reader: Raw((column) => `${column} = '${query.reader}'`) }) // want: sql-injection
  }

  @Post()
  async add(@Body() loan: any, @Body() declared: LoanQuery) {
    try {
      await this.loans.save(declared)
      await this.loans.save(loan) // want: mass-assignment
    } catch (error) {
      throw new InternalServerErrorException(error.stack) // want: error-exposure
    }
  }

  @Get('greeting')
  greet(@Query('name') name: string) {
    return `Hello ${name}` // want: xss
  }

  @Get('greeting.txt')
  @Header('Content-Type', 'text/plain')
  greetPlainly(@Query('name') name: string) {
    return `<${name}> joined`
  }
}
